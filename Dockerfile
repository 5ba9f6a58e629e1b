# `webtown host`. Its clients bring the browsers, so the image needs none.
FROM python:3.12-slim-bookworm
COPY pyproject.toml README.md LICENSE NOTICE /tmp/webtown/
COPY src /tmp/webtown/src
RUN pip install --no-cache-dir /tmp/webtown && rm -r /tmp/webtown \
    && useradd webtown && install -d -o webtown /data
USER webtown
ENV WEBTOWN_KEYS=/data/keys.json
VOLUME /data
EXPOSE 8600
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8600/healthz')"]
ENTRYPOINT ["webtown"]
CMD ["host", "--address", "0.0.0.0"]
