package shadeverse.game.party;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;

/** What a browser remembers of a host. Whatever cannot be stored still lasts for the visit. */
public final class Passport {
    /** Texts by name. One that is missing reads as empty. */
    public record Store(UnaryOperator<String> read, BiConsumer<String, String> write) {}

    /** One remembered text. */
    public static final class Entry {
        private final Store store;
        private final String name;
        private String text;

        private Entry(Store store, String name) {
            this.store = store;
            this.name = name;
            text = store.read.apply(name);
        }

        public String get() {
            return text;
        }

        public boolean isSet() {
            return !text.isEmpty();
        }

        void set(String next) {
            if (!next.equals(text)) {
                text = next;
                store.write.accept(name, next);
            }
        }
    }

    /** The player's secret, which is also his recovery code. */
    public final Entry token;

    /** That of the room he was last in. */
    public final Entry lastInvite;

    /** The owner's. */
    final Entry key;

    /** A link's codes, until they have been used. These and the rest belong to one tab. */
    public final Entry invite;

    final Entry pass;
    final Entry ticket;

    /** Set while this tab has asked for a seat, or has one, so that a reload goes back to it. */
    final Entry attending;

    /** The version that was last reloaded for being out of date. */
    final Entry reloaded;

    private final Entry looks;

    public Passport(Store lasting, Store tab) {
        token = new Entry(lasting, "token");
        lastInvite = new Entry(lasting, "invite");
        key = new Entry(lasting, "owner");
        looks = new Entry(lasting, "looks");
        invite = new Entry(tab, "invite");
        pass = new Entry(tab, "pass");
        ticket = new Entry(tab, "ticket");
        attending = new Entry(tab, "attending");
        reloaded = new Entry(tab, "reloaded");
    }

    /** Whether this browser has been signed in, as far as it knows. */
    public boolean owner() {
        return key.isSet() || ticket.isSet();
    }

    /** Those last chosen, or null if there are none or they are damaged. */
    public @Nullable Looks looks() {
        String text = looks.get();
        if (text.length() < 3) {
            return null;
        }
        int hero = text.charAt(0) - 'a';
        int colour = text.charAt(1) - 'a';
        String name = Lobby.tidy(text.substring(2), Lobby.LONGEST_NAME);
        boolean sound = hero >= 0 && hero < Lobby.HEROES && colour >= 0 && colour < Lobby.COLOURS && !name.isEmpty();
        return sound ? new Looks(name, hero, colour) : null;
    }

    void keep(Looks chosen) {
        looks.set("" + (char) ('a' + chosen.hero()) + (char) ('a' + chosen.colour()) + chosen.name());
    }
}
