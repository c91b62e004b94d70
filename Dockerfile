FROM node:24-bookworm-slim

RUN mkdir /app /data && chown node:node /app /data
USER node
WORKDIR /app

COPY --chown=node:node package.json package-lock.json ./
RUN npm ci --omit=dev --no-audit --no-fund && npm cache clean --force

COPY --chown=node:node . .
RUN node cli/bin.mjs build && rm -rf .next/cache

ENV DATA_DIR=/data BIND_ADDRESS=0.0.0.0 PORT=3000
VOLUME /data
EXPOSE 3000

# An upgrade's migrations run before the site answers.
HEALTHCHECK --start-period=5m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

ENTRYPOINT ["node", "cli/bin.mjs"]
CMD ["start"]
