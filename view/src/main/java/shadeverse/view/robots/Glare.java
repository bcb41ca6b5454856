package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;
import shadeverse.sim.event.Event;
import shadeverse.view.Shot;
import shadeverse.view.effects.Tint;

/** The light that blows and blasts throw on robots and debris. Each is lit by the one that is brightest on it. */
final class Glare {
    private static final int MOST = 4;
    private static final float GENTLE = 0.25f;

    private static final class Flash {
        final Vector3 at = new Vector3();
        int rgb;
        float reach;
        float life = 1;
        float age = 1;

        float strength() {
            return Ramps.smooth(life, 0.25f * life, age);
        }
    }

    private final Flash[] flashes = new Flash[MOST];
    private float dimming = 1;
    private int next;

    Glare() {
        for (int i = 0; i < MOST; i++) {
            flashes[i] = new Flash();
        }
    }

    void follow(Shot shot) {
        dimming = shot.gentle ? GENTLE : 1;
        for (Flash flash : flashes) {
            flash.age = shot.cut ? flash.life : flash.age + shot.frameSeconds;
        }
        for (int i = 0; i < shot.events.size(); i++) {
            Event event = shot.events.get(i);
            Tint hero = Tint.ofHero(event.source(), shot);
            switch (event.kind()) {
                case HIT -> add(event, hero, 0, 1.1f, 0.16f);
                case KNOCK_OUT -> add(event, Tint.EMBER, 0, 5 + 2 * event.amount(), 0.7f);
                case SLAM -> add(event, hero, 0.3f, 1.4f * event.amount(), 0.45f);
                case STOMP, PHASE -> add(event, Tint.DANGER, 0.3f, 1.2f * event.amount(), 0.5f);
                case SHOCK, BLAST -> add(event, hero, 0, 4, 0.3f);
                default -> {}
            }
        }
    }

    private void add(Event event, Tint tint, float lift, float reach, float life) {
        Flash flash = flashes[next];
        next = (next + 1) % MOST;
        flash.at.set(event.x(), event.y() + lift, event.z());
        flash.rgb = tint.rgb;
        flash.reach = reach;
        flash.life = life;
        flash.age = 0;
    }

    /** Lights a thing of this radius about a point. */
    void shine(Look look, Vector3 point, float radius) {
        float most = 0;
        look.lit(point, 0, 1);
        for (Flash flash : flashes) {
            float share = flash.age < flash.life ? flash.strength() * (flash.reach + radius - flash.at.dst(point)) : 0;
            if (share > most) {
                most = share;
                look.lit(flash.at, Pixels.shade(flash.rgb, dimming * flash.strength()), flash.reach);
            }
        }
    }
}
