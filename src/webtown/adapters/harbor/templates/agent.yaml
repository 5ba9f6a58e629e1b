services:
  main:
    depends_on:
      {{ names.GATEWAY }}:
        condition: service_healthy
    # With this right, a program can mark its packets so that Harbor's filter lets them pass.
    cap_drop: [NET_RAW]
    volumes:
      - calls:{{ names.SOCKET.parent }}:ro
{% if not is_use %}
      - workspace:{{ tree }}
{% endif %}
  {{ names.GATEWAY }}:
    build: ./{{ names.GATEWAY }}
    init: true
    # A service that names no network would share the agent's, and its own ports with it.
    {{ "network_mode: none" if is_use else "networks: [default]" }}
    healthcheck:
      test: {{ names.IS_ALIVE | tojson }}
      interval: 2s
      retries: 90
    volumes:
      - calls:{{ names.SOCKET.parent }}
{% if not is_use %}
      - workspace:{{ tree }}:ro
{% include "bubblewrap.yaml" %}

{% endif %}
volumes:
  calls:
{% if not is_use %}
  workspace:
{% endif %}
