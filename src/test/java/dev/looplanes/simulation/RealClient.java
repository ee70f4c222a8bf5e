package dev.looplanes.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.trace.traffic.OutsideRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Sends a run's requests to the server of a real Node, on the port that it reports. */
final class RealClient {
  /** Reports the first port, and ends the process with its input, as a simulated run is ended. */
  private static final String PRELOAD =
      """
      const { Server } = require('net');
      const { listen } = Server.prototype;
      Server.prototype.listen = function (...args) {
        Server.prototype.listen = listen;
        this.once('listening', () => process.stderr.write(`\\nport ${this.address().port}\\n`));
        return listen.apply(this, args);
      };
      process.stdin.on('end', () => process.exit()).resume();
      """;

  private record Sending(OutsideRequest request, long at) {}

  private RealClient() {}

  /** The options that make Node ready for {@link #send}. */
  static List<String> prepare(Path folder) throws IOException {
    return List.of(
        "--require", Files.writeString(folder.resolve("preload.cjs"), PRELOAD).toString());
  }

  /** Times count from when the server listens. Returns once every request is answered. */
  static void send(List<OutsideRequest> requests, Process node)
      throws IOException, InterruptedException {
    int port =
        node.errorReader(UTF_8)
            .lines()
            .filter(line -> line.matches("port \\d+"))
            .map(line -> Integer.parseInt(line.substring("port ".length())))
            .findFirst()
            .orElseThrow(() -> new IOException("The program did not listen"));
    assertThat(requests).map(OutsideRequest::port).isSubsetOf(OutsideRequest.FIRST_PORT, port);
    List<Socket> clients = new ArrayList<>();
    long start = System.nanoTime();
    for (Sending sending : inOrder(requests)) {
      TimeUnit.NANOSECONDS.sleep(start + sending.at - System.nanoTime());
      Socket client = new Socket(InetAddress.getLoopbackAddress(), port);
      clients.add(client);
      client.getOutputStream().write(sending.request.message(port).getBytes(UTF_8));
    }
    for (Socket client : clients) {
      try (client) {
        assertThat(new String(client.getInputStream().readAllBytes(), UTF_8)).startsWith("HTTP/");
      }
    }
  }

  private static List<Sending> inOrder(List<OutsideRequest> requests) {
    return requests.stream()
        .flatMap(
            request ->
                IntStream.range(0, request.count())
                    .mapToObj(
                        i ->
                            new Sending(
                                request, Math.max(request.from(), 0) + i * request.every())))
        .sorted(Comparator.comparingLong(Sending::at))
        .toList();
  }
}
