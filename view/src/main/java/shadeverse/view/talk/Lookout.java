package shadeverse.view.talk;

import org.jspecify.annotations.Nullable;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Fray;
import shadeverse.view.Shot;

/** Keeps a {@link Situation} up to date. It hears every frame's events, and looks round only a few times a second. */
final class Lookout {
    private static final float LOOK_SECONDS = 0.25f;

    final Situation situation = new Situation();

    private final Surroundings surroundings = new Surroundings(situation);
    private final Doings doings = new Doings(situation);
    private @Nullable Fights fights;
    private double nextLook;

    /** Says whether it looked round in this frame. */
    boolean watch(Shot shot, Fray fray) {
        situation.now += shot.frameSeconds;
        if (fights == null || fights.fray != fray) {
            fights = new Fights(situation, fray);
        } else if (shot.player != situation.player) {
            situation.drop(Cue.SWAP);
            situation.note(Cue.SWAP, shot.player);
        }
        situation.player = shot.player;
        situation.hosted = shot.hosted();
        HeroState hero = fray.heroes.get(shot.player);
        for (int i = 0; i < shot.events.size(); i++) {
            Event event = shot.events.get(i);
            fights.on(event, hero);
            if (event.ofHero() && event.source() == hero.id) {
                doings.on(event, hero);
            }
        }
        if (situation.now < nextLook) {
            return false;
        }
        nextLook = situation.now + LOOK_SECONDS;
        fights.look(hero);
        doings.look(hero);
        surroundings.look(shot, hero);
        return true;
    }
}
