package shadeverse.art.city;

import com.badlogic.gdx.math.RandomXS128;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Family;

/** What stands out from a wall and tells its family apart. It all sinks into the wall with distance. */
final class Relief {
    private static final float BOLD_REACH = 230;
    private static final float FINE_REACH = 140;
    private static final float DEEPEST = 1.2f;
    private static final int IRON = 0x33364E;

    private final Facade facade;
    private final Wall wall;
    private final Style style;
    private final Brush bold;
    private final Brush fine;
    private final RandomXS128 random;

    Relief(Facade facade, Scenery scenery, RandomXS128 random) {
        this.facade = facade;
        this.random = random;
        wall = facade.wall();
        style = facade.style();
        bold = wall.sinking(scenery.part(BOLD_REACH), DEEPEST).tint(style.trim());
        fine = wall.sinking(scenery.part(FINE_REACH), DEEPEST).tint(style.trim());
    }

    void build(Family family) {
        switch (family) {
            case WALK_UP -> {
                belt(1, 0.18f);
                belt(facade.floors() - 1, 0.22f);
                if (facade.bays() >= 3 && random.nextInt(4) > 0) {
                    fireEscape(random.nextInt(facade.bays() - 1));
                }
            }
            case WAREHOUSE -> {
                piers(bold.tint(Pixels.shade(style.wall(), 0.95f)), 2, 0.55f, 0.3f, 0);
                belt(facade.floors() - 1, 0.36f);
            }
            case DECO -> {
                piers(bold.tint(Pixels.mix(style.wall(), style.trim(), 0.5f)), 2, 0.7f, 0.48f, 1.7f);
                beltsApart(5, 0.4f);
            }
            case GLASS -> {
                beltsApart(6, 0.28f);
                if (style.tiles().field().equals(FacadeTiles.CURTAIN_RIBBED)) {
                    piers(bold, 1, 0.3f, 0.4f, 0);
                }
            }
            case RIBBON -> sunShades();
            case FLATS -> balconies();
        }
    }

    private void beltsApart(int floors, float jut) {
        for (int floor = floors; floor < facade.floors() - 2; floor += floors) {
            belt(floor, jut);
        }
    }

    private void belt(int floor, float jut) {
        wall.moulding(
                bold.tint(style.trim()),
                facade.leftEnd(),
                facade.rightEnd(),
                facade.floor(floor),
                -0.1f,
                -0.2f,
                jut,
                -0.1f,
                jut,
                0.2f,
                -0.1f,
                0.28f);
    }

    /** {@code overRoof} is how far each stands above the parapet's foot, as a pinnacle. */
    private void piers(Brush brush, int baysApart, float width, float jut, float overRoof) {
        int first = baysApart == 1 ? 0 : facade.bays() % 2 == 0 ? 0 : 1;
        float top = facade.roof() + overRoof;
        for (int bay = 0; bay <= facade.bays(); bay++) {
            // Counting from the nearer end keeps the rhythm symmetrical.
            if ((Math.min(bay, facade.bays() - bay) + first) % baysApart != 0) {
                continue;
            }
            float centre = facade.bay(bay);
            wall.pier(brush, centre, width, facade.bottom(), top, jut);
            if (overRoof > 0) {
                Wall.End left = Wall.End.cut(centre - width / 2);
                wall.moulding(brush, left, Wall.End.cut(centre + width / 2), top, jut, 0, 0, 0.6f, 0, -overRoof / 2);
            }
        }
    }

    private void sunShades() {
        if (!style.tiles().field().equals(FacadeTiles.RIBBON)) {
            piers(bold.tint(style.wall()), 1, 0.28f, 0.26f, 0);
            return;
        }
        fine.tint(Pixels.shade(style.wall(), 1.03f));
        for (int floor = 1; floor < facade.floors(); floor++) {
            wall.moulding(
                    fine,
                    facade.leftEnd(),
                    facade.rightEnd(),
                    facade.floor(floor),
                    -0.1f,
                    -0.35f,
                    0.6f,
                    -0.25f,
                    0.6f,
                    0,
                    -0.1f,
                    0.1f);
        }
    }

    private void balconies() {
        boolean railed = style.tiles().field().equals(FacadeTiles.SHUTTERED);
        int front = Style.pick(random, Style.CHALK, Style.CHALK, Style.CREAM);
        for (int bay = 0; bay < facade.bays(); bay += railed ? 4 : 2) {
            float left = facade.bay(bay) + 0.2f;
            float right = facade.bay(bay + 1) - 0.2f;
            for (int floor = 1; floor < facade.floors(); floor++) {
                float y = facade.floor(floor);
                fine.tile(Tile.PLAIN).tint(front);
                if (railed) {
                    ledge(left, right, y, 0.7f, 0.12f);
                    rail(TrimTiles.RAILING, left, right, y + 0.1f, 0.7f);
                } else {
                    ledge(left, right, y, 0.85f, 1);
                }
            }
        }
    }

    private void fireEscape(int bay) {
        float left = facade.bay(bay) + 0.55f;
        float right = facade.bay(bay + 2) - 0.55f;
        for (int floor = 1; floor < facade.floors(); floor++) {
            float y = facade.floor(floor) + 0.3f;
            fine.tile(Tile.PLAIN).tint(IRON);
            ledge(left, right, y, 0.9f, 0.1f);
            rail(floor < facade.floors() - 1 ? TrimTiles.FIRE_ESCAPE : TrimTiles.RAILING, left, right, y, 0.92f);
        }
    }

    private void ledge(float left, float right, float y, float jut, float height) {
        wall.moulding(fine, Wall.End.cut(left), Wall.End.cut(right), y, 0, -0.08f, jut, -0.08f, jut, height, 0, height);
    }

    private void rail(Tile front, float left, float right, float y, float jut) {
        fine.tint(IRON).sway(0).tile(front);
        wall.panel(
                fine,
                left,
                y,
                right,
                y + Math.min(front.height(), Building.FLOOR),
                jut,
                new Wall.Uv(0, 0.005f, 1, 0.995f));
        Wall.Uv end = new Wall.Uv(0, 0, jut / TrimTiles.RAILING.width(), 1);
        wall.fin(fine.tile(TrimTiles.RAILING), left, -1, y, y + 1, 0, jut, end);
        wall.fin(fine, right, 1, y, y + 1, 0, jut, end);
    }
}
