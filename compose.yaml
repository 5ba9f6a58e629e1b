# First make a key: docker compose run --rm host keys create NAME
services:
  host:
    build: .
    environment:
      WEBTOWN_PUBLIC_URL: ${WEBTOWN_PUBLIC_URL:-http://localhost:8600}
    ports:
      - 127.0.0.1:8600:8600 # for your reverse proxy, which adds TLS
    volumes:
      - keys:/data
    read_only: true
    restart: unless-stopped
volumes:
  keys:
