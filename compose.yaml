services:
  outflank:
    # To run a release without compiling, replace the next line with the one after it.
    build: .
    # image: ghcr.io/OWNER/outflank:latest
    env_file: .env
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    volumes:
      - data:/data

volumes:
  data:
