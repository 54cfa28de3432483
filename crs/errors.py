"""Errors that say whose fault it is."""

from pydantic import ValidationError


class UserError(Exception):
    """A mistake in something a person supplied. The message is one line and is shown to them as it stands."""


class StorageError(UserError):
    """The database can't be read or written just now: a full disk, a lock, a damaged file."""


def first_fault(error: ValidationError) -> str:
    """Word the first fault of a validation error as `field: cause`."""
    fault = error.errors()[0]
    cause = "is not a known name" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, ")
    return ": ".join(filter(None, [".".join(map(str, fault["loc"])), cause]))
