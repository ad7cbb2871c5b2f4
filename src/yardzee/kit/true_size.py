"""Asking a PDF viewer not to shrink the pages, which Typst has no setting for."""

import io


def at_true_size(pdf: bytes) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    # An incremental update leaves Typst's pages alone, and is much quicker than a copy.
    writer = PdfWriter(io.BytesIO(pdf), incremental=True)
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()
