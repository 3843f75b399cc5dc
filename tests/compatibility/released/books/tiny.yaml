extends: translated.yaml
grid: {least-type: 30}
