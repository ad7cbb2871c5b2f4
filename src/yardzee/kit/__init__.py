"""The printable kit: PDFs from Typst templates."""
