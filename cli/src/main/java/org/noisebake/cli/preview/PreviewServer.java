package org.noisebake.cli.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.noisebake.Noisebake;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;

/**
 * Serves the page for one recipe, on loopback. Besides the page's own files it has two addresses:
 * {@code /saves} sends an event whenever a file of the recipe is saved, and {@code /render} answers
 * the page's settings with a {@link PictureStream}.
 */
public final class PreviewServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  /** Any port will do, since a tunnel may change it. No other site can have one of these names. */
  private static final Pattern LOCAL_HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");

  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

  /** All that is served, each from the resource of its name. */
  private static final List<String> FILES =
      List.of(
          "/index.html",
          "/page.css",
          "/page.js",
          "/connection.js",
          "/controls.js",
          "/dom.js",
          "/flat.js",
          "/lit.js",
          "/maps.js",
          "/picture.js",
          "/readout.js",
          "/three.core.min.js",
          "/three.module.min.js");

  private static final Map<String, String> MEDIA_TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private static final int LONGEST_SETTINGS = 1 << 20;

  /** Only a write shows that a page has been closed. */
  private static final int HEARTBEAT_SECONDS = 2;

  private final Noisebake noisebake;
  private final Request recipe;
  private final HttpServer http;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** For each open page, its newest render. Any other of that page is stale. */
  private final Map<String, Object> newest = new ConcurrentHashMap<>();

  /** Starts serving at {@code port}, or at any free one if that is 0. */
  public PreviewServer(Noisebake noisebake, Request recipe, int port) {
    this.noisebake = noisebake;
    this.recipe = recipe;
    PageSettings.requireOneSeed(recipe);
    // Without this, each short message waits 40 ms for the one before to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      http =
          HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port), 0);
    } catch (IOException e) {
      throw new InputException(
          "cannot listen on port " + port + ": " + e.getMessage() + "; choose another --port", e);
    }
    http.setExecutor(threads);
    http.createContext("/", this::answer);
    http.start();
  }

  public String address() {
    return "http://" + LOOPBACK + ":" + http.getAddress().getPort() + "/";
  }

  @Override
  public void close() {
    newest.clear();
    http.stop(0);
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getRawPath();
      String file = "/".equals(path) ? "/index.html" : String.valueOf(path);
      String method = exchange.getRequestMethod();
      if (!isFromOwnPage(exchange.getRequestHeaders())) {
        exchange.sendResponseHeaders(403, -1);
      } else if (method.equals("POST") && file.equals("/render")) {
        render(exchange);
      } else if (method.equals("GET") && file.equals("/saves")) {
        reportSaves(exchange);
      } else if (method.equals("GET") && FILES.contains(file)) {
        serve(exchange, file.substring(1));
      } else {
        exchange.sendResponseHeaders(404, -1);
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  /** Another site shows itself by its Origin, or, if it has pointed its name here, by the Host. */
  private static boolean isFromOwnPage(Headers headers) {
    String host = headers.getFirst("Host");
    String origin = headers.getFirst("Origin");
    return host != null
        && LOCAL_HOST.matcher(host).matches()
        && (origin == null || origin.equals("http://" + host));
  }

  private static void serve(HttpExchange exchange, String name) throws IOException {
    String type = MEDIA_TYPES.get(name.substring(name.lastIndexOf('.') + 1));
    try (InputStream in = Objects.requireNonNull(PreviewServer.class.getResourceAsStream(name))) {
      in.transferTo(begin(exchange, type + "; charset=utf-8"));
    }
  }

  private void render(HttpExchange exchange) throws IOException, InterruptedException {
    byte[] form = exchange.getRequestBody().readNBytes(LONGEST_SETTINGS);
    PageSettings settings = PageSettings.parse(new String(form, UTF_8));
    Object ticket = new Object();
    newest.put(settings.page(), ticket);
    try {
      PictureStream out = new PictureStream(begin(exchange, "application/octet-stream"));
      new ProgressiveRender(noisebake, out, () -> ticket.equals(newest.get(settings.page())))
          .run(recipe, settings);
    } finally {
      newest.remove(settings.page(), ticket);
    }
  }

  /** Each page has a watch of its own, since it may have chosen other files for the params. */
  private void reportSaves(HttpExchange exchange) throws IOException, InterruptedException {
    Request watched = watched(PageSettings.parse(exchange.getRequestURI().getRawQuery()));
    Semaphore saves = new Semaphore(0);
    Future<?> watch =
        threads.submit(
            () -> {
              Noisebake.onSave(watched, saves::release);
              return null;
            });
    try {
      OutputStream out = begin(exchange, "text/event-stream");
      out.write("retry: 500\n\n".getBytes(UTF_8));
      out.flush();
      while (true) {
        boolean saved = saves.tryAcquire(HEARTBEAT_SECONDS, TimeUnit.SECONDS);
        // A watch cannot start while the recipe is missing. The page shows that, and tries again.
        boolean failed = watch.isDone();
        out.write((saved || failed ? "data: saved\n\n" : ":\n\n").getBytes(UTF_8));
        out.flush();
        if (failed) {
          return;
        }
      }
    } finally {
      watch.cancel(true);
    }
  }

  private Request watched(PageSettings settings) {
    try {
      return settings.params().isEmpty()
          ? recipe
          : settings.apply(recipe, noisebake.outline(recipe));
    } catch (NoisebakeException reportedByTheRender) {
      return recipe;
    }
  }

  private static OutputStream begin(HttpExchange exchange, String type) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type);
    headers.set("Content-Security-Policy", POLICY);
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
    exchange.sendResponseHeaders(200, 0);
    return exchange.getResponseBody();
  }
}
