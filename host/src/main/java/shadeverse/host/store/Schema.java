package shadeverse.host.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import shadeverse.host.Refusal;

/** The migrations that this program has, and the number of the last. */
record Schema(int latest, List<String> locations) {
    static final Schema CURRENT = new Schema(1, List.of("classpath:migrations"));

    /** 0 for a database that no host has used. Flyway is slow to start, so it is not asked. */
    static int versionOf(Handle handle) throws SQLException {
        Connection connection = handle.getConnection();
        try (ResultSet tables =
                connection.getMetaData().getTables(null, connection.getSchema(), "flyway_schema_history", null)) {
            if (!tables.next()) {
                return 0;
            }
        }
        return handle.select(
                        "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM flyway_schema_history WHERE success")
                .mapTo(int.class)
                .one();
    }

    void refuseIfNewer(int version, String what) {
        if (version > latest) {
            throw new Refusal(what + " is from a newer Shade Verse (schema " + version + ", and this one knows up to "
                    + latest + "), so it has been left as it is.");
        }
    }

    void migrate(DataSource source) {
        Flyway.configure()
                .dataSource(source)
                .locations(locations.toArray(String[]::new))
                // By default Flyway lets old code write to a newer schema.
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }
}
