package shadeverse.view.hero;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.hero.Costume;
import shadeverse.gfx.Gpu;

/** Each figure's own costume on the device. There are two to begin with, and more only when friends come into view. */
final class Lockers {
    private final Gpu gpu;
    private final List<FigureDraws> all = new ArrayList<>();

    Lockers(Gpu gpu) {
        this.gpu = gpu;
        for (Costume costume : Costume.values()) {
            all.add(new FigureDraws(gpu, costume));
        }
    }

    /** The one that it had last time, or else one whose wearer is not among these heroes. */
    FigureDraws of(HeroFigure hero, List<HeroFigure> heroes) {
        for (int i = 0; i < all.size(); i++) {
            if (hero.equals(all.get(i).wearer)) {
                return all.get(i);
            }
        }
        FigureDraws free = null;
        for (int i = 0; i < all.size() && free == null; i++) {
            FigureDraws draws = all.get(i);
            free = draws.costume == hero.costume() && !heroes.contains(draws.wearer) ? draws : null;
        }
        if (free == null) {
            free = new FigureDraws(gpu, hero.costume());
            all.add(free);
        }
        free.wearer = hero;
        free.hide();
        return free;
    }
}
