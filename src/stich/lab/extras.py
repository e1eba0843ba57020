"""A clear word for those who lack an optional package."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_research_extra(package: str) -> Iterator[None]:
    """Around the imports of a package from the extra `research`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This part of Stich needs {package}, which comes with the extra `research`. "
            "In Stich's folder, run: pip install '.[research]'",
            name=error.name,
        ) from error
