package shadeverse.host.serve;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import shadeverse.host.rooms.Vitals;
import shadeverse.host.socket.Services;
import shadeverse.host.socket.Switchboard;
import shadeverse.host.store.Database;
import shadeverse.net.lobby.Farewell;
import shadeverse.sim.json.Json;

/** Answers /health for anyone, and /metrics for the owner. */
final class Monitor {
    private static final String BEARER = "Bearer ";
    private static final double NANOS = 1e9;

    private final Services services;
    private final Switchboard switchboard;

    /** Made at the first scrape, so that a host that is never scraped starts sooner. */
    private @Nullable PrometheusMeterRegistry registry;

    Monitor(Services services, Switchboard switchboard) {
        this.services = services;
        this.switchboard = switchboard;
    }

    void health(Context context) {
        boolean troubled = services.store().database().troubled();
        context.header(Header.CACHE_CONTROL, "no-store")
                .status(troubled ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.OK)
                .result(troubled ? "cannot save\n" : "ok\n");
    }

    void metrics(Context context) {
        String claim = Objects.requireNonNullElse(context.header(Header.AUTHORIZATION), "");
        context.header(Header.CACHE_CONTROL, "no-store");
        if (claim.startsWith(BEARER) && services.secret().is(claim.substring(BEARER.length()))) {
            context.contentType("text/plain; version=0.0.4; charset=utf-8")
                    .result(registry().scrape());
        } else {
            context.status(HttpStatus.UNAUTHORIZED)
                    .header(Header.WWW_AUTHENTICATE, "Bearer")
                    .result("Metrics need the owner's secret as a bearer token.\n");
        }
    }

    private synchronized PrometheusMeterRegistry registry() {
        if (registry == null) {
            registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
            register(registry);
        }
        return registry;
    }

    private void register(PrometheusMeterRegistry meters) {
        Vitals vitals = services.vitals();
        Map.<String, Supplier<Number>>of(
                        "rooms",
                        services.rooms()::count,
                        "players",
                        services.rooms()::players,
                        "sockets",
                        switchboard::count)
                .forEach((name, value) ->
                        Gauge.builder("shadeverse." + name, value).register(meters));
        Map.of(
                        "ticks", vitals.ticks,
                        "late.ticks", vitals.lateTicks,
                        "room.failures", vitals.roomFailures,
                        "sent.bytes", vitals.bytesSent,
                        "received.bytes", vitals.bytesReceived)
                .forEach((name, total) -> FunctionCounter.builder("shadeverse." + name, total, LongAdder::sum)
                        .register(meters));
        FunctionCounter.builder("shadeverse.tick.seconds", vitals.tickNanos, total -> total.sum() / NANOS)
                .register(meters);
        FunctionCounter.builder("shadeverse.store.failures", services.store().database(), Database::failures)
                .register(meters);
        for (Farewell farewell : Farewell.values()) {
            FunctionCounter.builder("shadeverse.goodbyes", vitals.goodbyes(farewell), LongAdder::sum)
                    .tag("reason", Json.label(farewell))
                    .register(meters);
        }
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
    }
}
