"""The HTTP status and body of each refusal, for the server and for the pocket edition."""

from yardzee.errors import NotFoundError, StoreError, YardzeeError
from yardzee.host.host import ForbiddenError

_STATUSES = {NotFoundError: 404, ForbiddenError: 403, StoreError: 503}


def status_of(error: YardzeeError) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)


def body_of(error: YardzeeError) -> dict[str, str]:
    body = {"error": str(error)}
    return body if error.in_app == str(error) else {**body, "in_app": error.in_app}
