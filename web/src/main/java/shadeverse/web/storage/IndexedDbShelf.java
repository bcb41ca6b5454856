package shadeverse.web.storage;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.indexeddb.IDBDatabase;
import org.teavm.jso.indexeddb.IDBGetRequest;
import org.teavm.jso.indexeddb.IDBObjectStore;
import org.teavm.jso.indexeddb.IDBOpenDBRequest;
import org.teavm.jso.indexeddb.IDBTransaction;
import shadeverse.web.page.Settings;

/** A {@link Shelf} in IndexedDB. Revisions are compared inside a transaction, since plain HTTP has no Web Locks. */
public final class IndexedDbShelf implements Shelf {
    private static final String STORE = "saves";
    private static final String LAST_USED = "save";

    private final List<Consumer<@Nullable IDBDatabase>> waiting = new ArrayList<>();
    private @Nullable IDBDatabase database;

    /** Copying a string out of WebAssembly is the slow part of a write. */
    private IdentityHashMap<String, JSString> converted = new IdentityHashMap<>();

    /** Its texts cross into Java only when they are asked for. */
    private record Stored(String id, JSObject value) implements Row {
        @Override
        public int revision() {
            return revisionOf(value);
        }

        @Override
        public String text() {
            return textOf(value, "text");
        }

        @Override
        public String previous() {
            return textOf(value, "previous");
        }
    }

    /** Asks the browser not to evict what is stored. Firefox asks the player, and plain HTTP cannot ask. */
    @JSBody(script = "if (navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(String);")
    public static native void requestPersistence();

    @Override
    public void readAll(Consumer<List<Row>> then, Runnable unavailable) {
        transact("readonly", outcome -> unavailable.run(), transaction -> {
            IDBGetRequest keys = transaction.objectStore(STORE).getAllKeys();
            IDBGetRequest values = getAll(transaction.objectStore(STORE));
            transaction.setOnComplete(() -> {
                List<Row> rows = new ArrayList<>();
                for (int i = 0; i < count(keys); i++) {
                    rows.add(new Stored(keyAt(keys, i), valueAt(values, i)));
                }
                then.accept(rows);
            });
        });
    }

    @Override
    public void expect(List<String> pieces) {
        IdentityHashMap<String, JSString> known = converted;
        converted = new IdentityHashMap<>();
        for (String piece : pieces) {
            JSString ready = known.get(piece);
            converted.put(piece, ready == null ? JSString.valueOf(piece) : ready);
        }
    }

    @Override
    public void write(String id, int expectedRevision, List<String> pieces, boolean shift, Consumer<Outcome> then) {
        expect(pieces);
        JSArray<JSString> text = new JSArray<>();
        for (String piece : pieces) {
            text.push(converted.get(piece));
        }
        change(
                id,
                expectedRevision,
                then,
                (store, old) -> put(store, id, expectedRevision + 1, text, old, shift ? "text" : "previous"));
    }

    @Override
    public void remove(String id, int expectedRevision, Consumer<Outcome> then) {
        change(id, expectedRevision, then, (store, old) -> {
            store.delete(JSString.valueOf(id));
            return "";
        });
    }

    @Override
    public String lastUsed() {
        return Settings.read(LAST_USED);
    }

    @Override
    public void use(String id) {
        Settings.write(LAST_USED, id);
    }

    /** The edit is given the read of the stored row, and returns the name of the error that it met, if any. */
    private void change(
            String id, int expected, Consumer<Outcome> then, BiFunction<IDBObjectStore, IDBGetRequest, String> edit) {
        transact("readwrite", then, transaction -> {
            IDBObjectStore store = transaction.objectStore(STORE);
            IDBGetRequest old = store.get(JSString.valueOf(id));
            old.setOnSuccess(() -> {
                Outcome outcome =
                        revisionOf(old.getResult()) == expected ? outcomeOf(edit.apply(store, old)) : Outcome.OVERTAKEN;
                transaction.setOnComplete(() -> then.accept(outcome));
            });
        });
    }

    private void transact(String mode, Consumer<Outcome> failed, Consumer<IDBTransaction> work) {
        connect(opened -> {
            IDBTransaction transaction = opened == null ? null : begin(opened, STORE, mode);
            if (transaction == null) {
                // A browser may close a connection, as when site data is cleared. The next attempt opens another.
                database = null;
                failed.accept(Outcome.UNAVAILABLE);
            } else {
                transaction.setOnAbort(() -> failed.accept(outcomeOf(errorOf(transaction))));
                work.accept(transaction);
            }
        });
    }

    private void connect(Consumer<@Nullable IDBDatabase> then) {
        if (database != null) {
            then.accept(database);
            return;
        }
        waiting.add(then);
        if (waiting.size() > 1) {
            return;
        }
        IDBOpenDBRequest request = open();
        if (request == null) {
            connected(null);
            return;
        }
        request.setOnUpgradeNeeded(event -> request.getResult().createObjectStore(STORE));
        request.setOnError(() -> connected(null));
        request.setOnSuccess(() -> {
            IDBDatabase opened = request.getResult();
            // Otherwise this tab would hold up a newer version in another.
            opened.setOnVersionChange(opened::close);
            connected(opened);
        });
    }

    private void connected(@Nullable IDBDatabase opened) {
        database = opened;
        List<Consumer<@Nullable IDBDatabase>> due = new ArrayList<>(waiting);
        waiting.clear();
        for (Consumer<@Nullable IDBDatabase> next : due) {
            next.accept(opened);
        }
    }

    private static Outcome outcomeOf(String error) {
        return error.isEmpty() ? Outcome.DONE : error.equals("QuotaExceededError") ? Outcome.FULL : Outcome.UNAVAILABLE;
    }

    @JSBody(script = "try { return indexedDB.open('shade-verse', 1); } catch (blocked) { return null; }")
    private static native @Nullable IDBOpenDBRequest open();

    /** Strict, so that it is on the disk before it counts as saved. */
    @JSBody(
            params = {"database", "store", "mode"},
            script = "try { return database.transaction(store, mode, {durability: 'strict'}); }"
                    + " catch (closed) { return null; }")
    private static native @Nullable IDBTransaction begin(IDBDatabase database, String store, String mode);

    @JSBody(
            params = {"store", "id", "revision", "text", "old", "kept"},
            script =
                    "try { store.put({revision: revision, text: text.join(''), previous: Object(old.result)[kept]}, id);"
                            + " return ''; } catch (error) { return error.name; }")
    private static native String put(
            IDBObjectStore store, String id, int revision, JSArray<JSString> text, IDBGetRequest old, String kept);

    @JSBody(params = "transaction", script = "return transaction.error ? transaction.error.name : 'AbortError';")
    private static native String errorOf(IDBTransaction transaction);

    @JSBody(params = "store", script = "return store.getAll();")
    private static native IDBGetRequest getAll(IDBObjectStore store);

    @JSBody(params = "request", script = "return request.result.length;")
    private static native int count(IDBGetRequest request);

    @JSBody(
            params = {"request", "index"},
            script = "return String(request.result[index]);")
    private static native String keyAt(IDBGetRequest request, int index);

    @JSBody(
            params = {"request", "index"},
            script = "return Object(request.result[index]);")
    private static native JSObject valueAt(IDBGetRequest request, int index);

    @JSBody(params = "row", script = "return row === undefined ? 0 : Math.max(1, Object(row).revision | 0);")
    private static native int revisionOf(JSObject row);

    @JSBody(
            params = {"row", "field"},
            script = "return typeof row[field] === 'string' ? row[field] : '';")
    private static native String textOf(JSObject row, String field);
}
