"""Logging that can't leak what people typed."""

import logging
import traceback


def log_failure(logger: logging.Logger, doing: str, error: BaseException) -> None:
    """Log where a failure happened and its type. Its message is left out, since that may quote a participant."""
    logger.error(
        "%s failed with %s\n%s", doing, type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
    )
