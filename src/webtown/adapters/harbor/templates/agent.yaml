services:
  main:
    depends_on:
      {{ names.GATEWAY }}:
        condition: service_healthy
{% if not is_use %}
    volumes:
      - workspace:{{ tree }}
{% endif %}
  {{ names.GATEWAY }}:
    build: ./{{ names.GATEWAY }}
    init: true
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('localhost', {{ names.GATEWAY_PORT }}))"]
      interval: 2s
      retries: 90
{% if not is_use %}
{% include "bubblewrap.yaml" %}

    volumes:
      - workspace:{{ tree }}:ro
volumes:
  workspace:
{% endif %}
