package shadeverse.host.rooms;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.party.Party;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Rulebook;

/** Makes each room's party. The realm is slow to make and never changes, so it is made once, when first wanted. */
public final class Parties implements Supplier<Party> {
    private @Nullable Realm realm;

    public synchronized Realm realm() {
        if (realm == null) {
            realm = Realm.generate(Realm.SEED);
        }
        return realm;
    }

    @Override
    public Party get() {
        return new Party(Content.load(BaseGame::resource), Rulebook.load(BaseGame::resource), realm());
    }
}
