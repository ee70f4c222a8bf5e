log('awaits');
await 0;
log('awaited');
