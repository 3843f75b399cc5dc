extends: translated.yaml
contest: true
trim: a4
