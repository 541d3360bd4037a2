import { fileURLToPath } from 'node:url';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { Arena } from './room.ts';

const { HOST = '127.0.0.1', PORT = '2567', BOTS = '3' } = process.env;
const folder = (url: string): express.Handler => express.static(fileURLToPath(new URL(url, import.meta.url)));

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  express(app) {
    app.use(folder('../public'), folder('page'));
    app.use('/sdk', folder(new URL('dist', import.meta.resolve('@colyseus/sdk/package.json')).href));
  },
});
server.define('arena', Arena, { bots: Number(BOTS) });
await server.listen(Number(PORT), HOST);
console.log(`The arena is open at http://${HOST}:${PORT}`);
