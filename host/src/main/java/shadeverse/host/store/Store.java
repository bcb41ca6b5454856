package shadeverse.host.store;

/** A database, and the tables in it by subject. */
public record Store(
        Database database, Directory directory, Players players, Achievements achievements, OwnerRecords owner)
        implements AutoCloseable {
    public static Store in(Database database) {
        Directory directory = new Directory(database);
        return new Store(
                database,
                directory,
                new Players(database, directory),
                new Achievements(database, directory),
                new OwnerRecords(database));
    }

    @Override
    public void close() {
        database.close();
    }
}
