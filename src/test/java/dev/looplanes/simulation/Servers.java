package dev.looplanes.simulation;

import dev.looplanes.trace.Trace;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import java.util.List;

/** Runs a server under requests from outside. */
public final class Servers {
  public static final String REPORTS =
      """
      const http = require('http');
      function renderReport() {
        const end = Date.now() + 300;
        while (Date.now() < end);
        return 'report';
      }
      const server = http.createServer(async (req, res) => {
        if (req.url === '/report') return res.end(renderReport());
        if (req.url === '/user') await new Promise((done) => setTimeout(done, 120));
        if (req.url === '/crash') throw new Error('no');
        if (req.url === '/drop') return req.socket.destroy();
        if (req.url === '/close') server.close();
        if (req.url !== '/hang') res.end('ok');
      });
      server.listen(3000);
      """;

  private Servers() {}

  public static Settings sending(String... requests) {
    try {
      return Settings.DEFAULT.withTraffic(Traffic.NONE.withRequests(List.of(requests)));
    } catch (BadTraffic mistake) {
      throw new AssertionError(mistake.text(), mistake);
    }
  }

  public static Trace call(String program, String... requests) {
    return Runs.run(program, sending(requests));
  }
}
