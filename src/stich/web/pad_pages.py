"""The page that opens a score pad, and the service worker that reopens one offline."""

import hashlib
from functools import cache

import orjson
from fastapi import APIRouter, Request, Response

from stich.web.pages import HERE, page

router = APIRouter(include_in_schema=False)


@router.get("/pad")
async def new_pad(request: Request) -> Response:
    return page(request, "pad.html")


@cache
def _worker_script() -> bytes:
    """It changes whenever a file does, which makes browsers fetch all of them afresh."""
    assets = sorted([*HERE.glob("static/**/*.*"), *HERE.glob("locales/*/*.json")])
    digest = hashlib.sha256()
    for path in [*assets, *sorted(HERE.glob("templates/*"))]:
        digest.update(path.read_bytes())
    release = {
        "id": digest.hexdigest()[:16],
        "files": [path.relative_to(HERE).as_posix() for path in assets],
    }
    worker = (HERE / "static" / "pad" / "worker.js").read_bytes()
    return b"self.release = %b;\n%b" % (orjson.dumps(release), worker)


@router.get("/service-worker.js")
def service_worker() -> Response:
    """A worker serves only the pages below its own address, so it can't stay in `static/`."""
    return Response(_worker_script(), media_type="text/javascript")
