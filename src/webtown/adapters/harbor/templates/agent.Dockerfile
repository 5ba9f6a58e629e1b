# The agent's image. It has nothing of the site: client.py only passes commands to the gateway.
FROM python:3.12-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm tmux \
    && rm -rf /var/lib/apt/lists/*
COPY client.py /usr/local/bin/browse
RUN chmod 755 /usr/local/bin/browse{{ "" if is_use else " && cp /usr/local/bin/browse /usr/local/bin/preflight" }}
ENV WEBTOWN_GATEWAY={{ names.SOCKET }}/{{ names.GATEWAY }}
{% if task.data_file %}
COPY given {{ given }}
ENV WEBTOWN_DATA={{ given }}/{{ task.data_file.name }}
{% endif %}
WORKDIR {{ tree }}
