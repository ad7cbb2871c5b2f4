"""The HTTP status of each refusal, for the server and for the pocket edition."""

from yardzee.errors import NotFoundError, StoreError, YardzeeError
from yardzee.host.host import ForbiddenError

_STATUSES = {NotFoundError: 404, ForbiddenError: 403, StoreError: 503}


def status_of(error: YardzeeError) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
