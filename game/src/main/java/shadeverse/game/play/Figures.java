package shadeverse.game.play;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.net.room.Room;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.World;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;

/** A figure for each of a room's heroes, by id. Until they are dressed, Shadow and Ghost take turns. */
final class Figures {
    private final CombatTuning tuning;
    private final World world;
    private final List<HeroFigure> all = new ArrayList<>();

    Figures(CombatTuning tuning, World world, int count) {
        this.tuning = tuning;
        this.world = world;
        for (int id = 0; id < count; id++) {
            all.add(new HeroFigure(id % 2 == 0 ? Costume.SHADOW : Costume.GHOST, tuning));
        }
    }

    HeroFigure get(int id) {
        return all.get(id);
    }

    int count() {
        return all.size();
    }

    void dress(int id, Costume costume, Suit suit) {
        if (all.get(id).costume() != costume) {
            all.set(id, new HeroFigure(costume, tuning));
        }
        all.get(id).suit = suit;
    }

    void on(Event event) {
        if (event.ofHero()) {
            all.get(event.source()).on(event);
        }
    }

    /** Poses them between the room's last two ticks. */
    void pose(Room room, float alpha, float frameSeconds) {
        for (int id = 0; id < all.size(); id++) {
            HeroFigure figure = all.get(id);
            HeroState hero = room.current(id);
            if (hero.present()) {
                figure.survey(world, hero);
                figure.watch(hero, nearestOther(room, hero));
                figure.update(room.previous(id), hero, alpha, frameSeconds);
            } else {
                figure.feet().set(hero.position);
            }
        }
    }

    private HeroState nearestOther(Room room, HeroState hero) {
        HeroState nearest = room.current((hero.id + 1) % all.size());
        for (int id = 0; id < all.size(); id++) {
            HeroState other = room.current(id);
            boolean nearer = other.position.dst2(hero.position) < nearest.position.dst2(hero.position);
            nearest = nearer && id != hero.id ? other : nearest;
        }
        return nearest;
    }

    void show(Shot shot, int played) {
        shot.player = played;
        shot.heroes.clear();
        for (int i = 0; i < all.size(); i++) {
            shot.heroes.add(all.get((played + i) % all.size()));
        }
    }
}
