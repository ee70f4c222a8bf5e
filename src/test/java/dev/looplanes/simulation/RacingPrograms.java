package dev.looplanes.simulation;

import dev.looplanes.js.syntax.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Writes a random program that mixes chance, file calls that nobody awaits, pool jobs and sockets.
 */
final class RacingPrograms {
  private static final int DEEPEST = 2;
  private static final int MOST_STATEMENTS = 5;

  /** Each {@code @} becomes the body of a callback, and each {@code #} one of two file names. */
  private static final List<String> TIMERS =
      List.of(
          "setImmediate(() => { @ });",
          "setTimeout(() => { @ }, 0);",
          "setTimeout(() => { @ }, 5);",
          "setTimeout(() => { @ }, 25);",
          "setTimeout(() => { @ }, 90);",
          "Date.now(); Promise.resolve().then(() => { @ });");

  private static final List<String> FILES =
      List.of(
          "fs.writeFile(#, 'new', () => {}); look(#);",
          "fs.promises.appendFile(#, '+').catch(() => {}); setImmediate(look, #);",
          "fs.unlink(#, () => {}); look(#);",
          "fs.promises.mkdir('d').catch(() => {}); console.log(fs.existsSync('d'));",
          "fs.rename('a', 'b', (e) => { console.log(e?.code); @ });",
          "fs.writeFile(#, 'two', () => { @ });",
          "fs.readFile(#, 'utf8', (e, text) => { console.log(e?.code ?? text); @ });",
          "fs.writeFileSync(#, 'now');");

  private static final List<String> POOL =
      List.of(
          "fs.stat('.', () => { @ });",
          "fs.promises.readdir('.').then(() => { @ });",
          "require('crypto').pbkdf2('a', 'b', 1000, 32, 'sha256', () => { @ });",
          "require('crypto').pbkdf2('a', 'b', 20000, 64, 'sha512', () => { @ });",
          "require('crypto').randomBytes(8, () => { @ });",
          "require('dns').lookup('localhost', () => { @ });");

  private static final List<String> SOCKETS =
      List.of(
          """
          { const net = require('net'), server = net.createServer((peer) => peer.end('hi'));
            server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1')
              .on('data', () => { server.close(); @ })); }""",
          """
          { const net = require('net');
            const server = net.createServer((peer) => peer.on('data', () => { @ peer.end(); }));
            server.listen(0, '127.0.0.1', () => {
              const client = net.connect(server.address().port, '127.0.0.1', () => client.write('x'));
              client.resume().on('close', () => { server.close(); @ }); }); }""",
          """
          { const http = require('http'), server = http.createServer((request, response) => response.end());
            server.listen(0, '127.0.0.1', () => http.get(
              { host: '127.0.0.1', port: server.address().port, agent: false },
              (response) => { response.resume(); server.close(); @ })); }""");

  private static final List<String> CHANCE =
      List.of(
          "setTimeout(() => { @ }, Math.random() * 40);",
          "if (Math.random() < 0.5) { @ }",
          "setTimeout(() => { @ }, require('crypto').randomInt(20));");

  private final Random random;
  private final List<List<String>> kinds = new ArrayList<>(List.of(TIMERS, FILES, POOL, SOCKETS));
  private int statementsLeft = MOST_STATEMENTS;
  private int notes;

  RacingPrograms(long seed) {
    // Neighbouring seeds would otherwise start alike.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    // No list is whole once chance is drawn, so most programs go without.
    if (random.nextInt(3) == 0) {
      kinds.add(CHANCE);
    }
  }

  Source write() {
    StringBuilder text =
        new StringBuilder(
            """
            const fs = require('fs');
            const look = (name) => {
              try { console.log(`${name}=${fs.readFileSync(name)}`); } catch (e) { console.log(e.code); }
            };
            fs.writeFileSync('a', 'old');
            """);
    for (int count = 2 + random.nextInt(2); count > 0; count--) {
      text.append(statement(1)).append('\n');
    }
    return new Source("main.js", text.toString());
  }

  private String statement(int depth) {
    statementsLeft--;
    List<String> forms = kinds.get(random.nextInt(kinds.size()));
    String form = forms.get(random.nextInt(forms.size()));
    String[] pieces = form.replace("#", random.nextInt(3) == 0 ? "'b'" : "'a'").split("@", -1);
    StringBuilder text = new StringBuilder(pieces[0]);
    for (int i = 1; i < pieces.length; i++) {
      text.append("console.log(").append(++notes).append(");");
      if (depth < DEEPEST && statementsLeft > 0 && random.nextInt(3) == 0) {
        text.append(' ').append(statement(depth + 1));
      }
      text.append(pieces[i]);
    }
    return text.toString();
  }
}
