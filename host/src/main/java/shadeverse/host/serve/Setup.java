package shadeverse.host.serve;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Timing;
import shadeverse.host.store.DataFolder;

/**
 * How a host is to run.
 *
 * @param database a PostgreSQL URL, or null for SQLite in the data folder
 * @param networks this machine's addresses, which may change while it runs
 * @param report takes a sentence for the owner's terminal
 */
record Setup(
        DataFolder data,
        @Nullable String database,
        int port,
        boolean lan,
        @Nullable WebAddress publicUrl,
        @Nullable WebAddress peerUrl,
        Supplier<List<LanInvitation.Address>> networks,
        Timing timing,
        Consumer<String> report) {}
