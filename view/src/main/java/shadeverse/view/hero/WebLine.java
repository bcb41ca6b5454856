package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The line in the hand, and the one before it, which may still be fading. */
final class WebLine {
    /** More spare line than this, in metres, is drawn as if he had gathered it in. */
    private static final float MOST_SLACK = 1.2f;

    private Strand latest = new Strand();
    private Strand earlier = new Strand();
    private boolean missed;

    void on(Event event) {
        Event.Kind kind = event.kind();
        boolean springsAnew = kind == Event.Kind.SPRING && (missed || !latest.held());
        if (kind == Event.Kind.WEB_ATTACH || kind == Event.Kind.WEB_MISS || springsAnew) {
            Strand free = earlier;
            earlier = latest;
            earlier.release();
            latest = free;
            missed = kind == Event.Kind.WEB_MISS;
            latest.shoot(event.x(), event.y(), event.z(), !missed);
        }
    }

    void update(HeroState hero, Vector3 hand, float seconds) {
        if (latest.held()) {
            boolean slack = hero.stance == Stance.SWING && !hero.lineTaut;
            float spare = slack ? Math.max(0, hero.lineLength - hero.pivot.dst(hero.position)) : 0;
            latest.hold(hand, hero.velocity, hero.anchorPoint, Math.min(spare, MOST_SLACK), seconds);
            if (!missed && !hero.webbed) {
                latest.release();
            }
        }
        latest.update(seconds);
        earlier.update(seconds);
    }

    void draw(EffectQuads quads) {
        earlier.draw(quads);
        latest.draw(quads);
    }
}
