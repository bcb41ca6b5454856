package shadeverse.view.water;

import shadeverse.sim.event.Event;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** Tells the spray, each frame, of whatever near the eye is moving in the water. */
final class Stirring {
    private final Realm realm;
    private final Spray spray;

    Stirring(Realm realm, Spray spray) {
        this.realm = realm;
        this.spray = spray;
    }

    void advance(Shot shot) {
        spray.start(shot.worldSeconds);
        for (int i = 0; i < shot.heroes.size(); i++) {
            HeroFigure hero = shot.heroes.get(i);
            Event splash = hero.takeSplash();
            if (splash != null) {
                spray.splash(splash.x(), splash.z(), splash.speed());
            }
            spray.swimmer(hero.sphere(HeroFigure.CHEST), hero.velocity());
        }
        spray.finish();
    }
}
