package shadeverse.art.isles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.realm.Realm;

/** All that stands still south of the city, and under the sea. */
public final class IslesArt {
    private static final int IN_A_SLICE = 60;

    private IslesArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(Realm realm, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        slices.addAll(new JungleArt(realm.jungle(), scenery).slices());
        slices.addAll(new FarmArt(realm.farm(), scenery).slices());
        slices.add(() -> Galleon.build(scenery));
        slices.addAll(new SeabedArt(realm, scenery).slices());
        return slices;
    }

    static <T> List<Runnable> inBatches(List<T> all, Consumer<T> work) {
        List<Runnable> slices = new ArrayList<>();
        for (int first = 0; first < all.size(); first += IN_A_SLICE) {
            List<T> batch = all.subList(first, Math.min(all.size(), first + IN_A_SLICE));
            slices.add(() -> batch.forEach(work));
        }
        return slices;
    }
}
