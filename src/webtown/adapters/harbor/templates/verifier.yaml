services:
  main:
    network_mode: none
{% include "bubblewrap.yaml" %}
