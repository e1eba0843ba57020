"""The HTML pages, the web app manifest and QR codes. The pages draw themselves in the browser."""

import io
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Annotated

import segno
from fastapi import APIRouter, Body, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.templating import Jinja2Templates

from stich.rules import GAMES

HERE = Path(__file__).parent
LONGEST_LINK = 500
_STATIC_IMPORT = re.compile(r'^import\s[^;]*?"(\.[^"]+)";', re.MULTILINE)

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(HERE / "templates")


@cache
def imports_of(script: str) -> tuple[str, ...]:
    """All modules that a script needs at once, so that a slow line fetches them side by side."""
    found = [script]
    for module in found:
        for target in _STATIC_IMPORT.findall((HERE / "static" / module).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return tuple(found[1:])


def page(request: Request, template: str) -> Response:
    """A template that extends `base.html`."""
    settings = request.app.state.settings
    context = {
        "root": request.scope.get("root_path", ""),
        "imports_of": imports_of,
        "imprint_url": settings.imprint_url,
        "privacy_url": settings.privacy_url,
    }
    return templates.TemplateResponse(
        request, template, context, headers={"Cache-Control": "no-cache"}
    )


@router.get("/")
async def home(request: Request) -> Response:
    return page(request, "home.html")


@router.get("/t/{code}")
async def table(request: Request) -> Response:
    """The same for every code: looking it up is the API's job, which limits guessing."""
    return page(request, "table.html")


@router.get("/review/{code}/{game}")
async def review(request: Request) -> Response:
    return page(request, "review.html")


@router.get("/replay/{code}/{game}")
async def replay(request: Request) -> Response:
    return page(request, "replay.html")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, "rules.html")


@router.get("/calculator")
async def calculator(request: Request) -> Response:
    return page(request, "calculator.html")


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    """Its addresses are relative to its own, so they hold under any prefix."""
    icons = [
        {"src": f"static/images/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    content = {
        "name": "Stich",
        "short_name": "Stich",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#14594a",
        "theme_color": "#14594a",
        "icons": [icon | {"purpose": "any maskable"} for icon in icons],
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.post("/qr")
def qr_code(
    link: Annotated[str, Body(embed=True, max_length=LONGEST_LINK, pattern=r"^https?://[!-~]+$")],
) -> Response:
    """A link's QR code as SVG. It is posted, because a private link must stay out of logs."""
    image = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(image, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    headers = {"Cache-Control": "no-store"}
    return Response(image.getvalue(), media_type="image/svg+xml", headers=headers)
