package shadeverse.art.realm;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.bridge.BridgeArt;
import shadeverse.art.city.CityArt;
import shadeverse.art.harbor.HarborArt;
import shadeverse.art.isles.IslesArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.realm.Realm;

/** Everything that stands still in a realm. */
public final class RealmArt {
    private RealmArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(Realm realm, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        slices.addAll(CityArt.slices(realm.city(), scenery));
        slices.addAll(BridgeArt.slices(realm.bridge(), scenery));
        slices.addAll(HarborArt.slices(realm.harbor(), scenery));
        slices.addAll(IslesArt.slices(realm, scenery));
        return slices;
    }
}
