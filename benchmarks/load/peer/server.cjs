// boardgame.io with its in-memory storage, on a free loopback port, which it prints.
const { Origins, Server } = require("boardgame.io/server");

Server({ games: [require("./sticheln.cjs")], origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
