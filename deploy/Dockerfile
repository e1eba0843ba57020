# From the project's root: docker build -f deploy/Dockerfile -t stich .
FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd --system --uid 999 stich \
    && install -d -o stich -m 700 /data

USER 999
VOLUME /data
ENV STICH_HOST=0.0.0.0 \
    STICH_DATABASE=sqlite:////data/stich.db \
    STICH_CACHE_DIR=/data/cache
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["stich"]
CMD ["serve"]
