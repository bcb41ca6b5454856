package shadeverse.view.water;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.event.Event;
import shadeverse.sim.life.Roamer;
import shadeverse.sim.life.Spot;
import shadeverse.sim.life.Wildlife;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** Tells the spray, each frame, of whatever near the eye is moving in the water. */
final class Stirring {
    /** Wakes are left to the eye's neighbourhood: from further off, they would be thinner than a pixel. */
    private static final float WAKE_REACH = 300;

    private static final float BLOW_REACH = 220;
    private static final float VENT_REACH = 40;

    /** A wake is this many times as long as its boat. */
    private static final float WAKE_LENGTHS = 4;

    /** A boat's turn is measured over this long. */
    private static final float GLANCE_SECONDS = 2;

    /** What is near is listed afresh after this long, or once the eye has gone this far. */
    private static final float LOOK_SECONDS = 2;

    private static final float LOOK_METRES = 15;

    /** From among these buildings no wake can be made out. */
    private static final Plot STREETS = StreetGrid.ringRoad().inset(60);

    private final List<Roamer> nearBoats = new ArrayList<>();
    private final List<Vector3> nearVents = new ArrayList<>();
    private final Vector3 lookedFrom = new Vector3();
    private double lookedAt = -2 * LOOK_SECONDS;
    private boolean whaleNear;
    private final List<Roamer> boats;
    private final List<Vector3> vents;
    private final Spot hull = new Spot();
    private final Spot whale = new Spot();
    private final Vector3 bow = new Vector3();
    private final Vector2 before = new Vector2();
    private final Spray spray;

    Stirring(Realm realm, Spray spray) {
        this.spray = spray;
        boats = realm.fleet().boats();
        vents = realm.seabed().vents();
    }

    void advance(Shot shot) {
        if (shot.cut) {
            spray.clear(shot.worldSeconds);
        }
        spray.start(shot.worldSeconds);
        for (int i = 0; i < shot.heroes.size(); i++) {
            HeroFigure hero = shot.heroes.get(i);
            Event splash = hero.takeSplash();
            if (splash != null) {
                spray.splash(splash.x(), splash.z(), splash.amount());
            }
            spray.swimmer(hero.sphere(HeroFigure.CHEST), hero.velocity());
        }
        Vector3 eye = shot.camera.eye;
        if (shot.cut
                || Math.abs(shot.worldSeconds - lookedAt) > LOOK_SECONDS
                || eye.dst2(lookedFrom) > LOOK_METRES * LOOK_METRES) {
            lookAround(eye, shot.worldSeconds);
        }
        if (whaleNear) {
            Wildlife.WHALE.mover().locate(shot.worldSeconds, whale);
            whale.shift(0, Wildlife.BLOWHOLE);
            spray.blow(whale.x, whale.z, whale.effort);
        }
        for (int i = 0; i < nearVents.size(); i++) {
            spray.vent(nearVents.get(i));
        }
        spray.finish();
        for (int i = 0; i < nearBoats.size(); i++) {
            trail(nearBoats.get(i), shot.worldSeconds);
        }
    }

    private void lookAround(Vector3 eye, double seconds) {
        lookedAt = seconds;
        lookedFrom.set(eye);
        nearBoats.clear();
        nearVents.clear();
        whaleNear = false;
        if (STREETS.contains(eye.x, eye.z)) {
            return;
        }
        for (int i = 0; i < boats.size(); i++) {
            boats.get(i).mover().locate(seconds, hull);
            if (eye.dst(hull.x, hull.y, hull.z) < WAKE_REACH) {
                nearBoats.add(boats.get(i));
            }
        }
        for (int i = 0; i < vents.size(); i++) {
            if (vents.get(i).dst2(eye) < VENT_REACH * VENT_REACH) {
                nearVents.add(vents.get(i));
            }
        }
        Wildlife.WHALE.mover().locate(seconds, whale);
        whaleNear = eye.dst(whale.x, whale.y, whale.z) < BLOW_REACH;
    }

    private void trail(Roamer boat, double seconds) {
        boat.mover().locate(seconds - GLANCE_SECONDS, hull);
        before.set(hull.forwardX, hull.forwardZ);
        bow.set(hull.x, 0, hull.z);
        boat.mover().locate(seconds, hull);
        float bend = before.crs(hull.forwardX, hull.forwardZ) / bow.dst(hull.x, 0, hull.z);
        hull.shift(0, 0.5f * boat.kind().length);
        spray.specks.trail(
                bow.set(hull.x, hull.y, hull.z),
                MathUtils.atan2(hull.forwardZ, hull.forwardX),
                bend,
                0.5f * boat.kind().width,
                WAKE_LENGTHS * boat.kind().length);
    }
}
