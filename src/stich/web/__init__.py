"""Routes, the socket, and the page."""
