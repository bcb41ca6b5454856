package shadeverse.art.city;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Family;

/** What stands out from a wall and tells its family apart. It all sinks into the wall with distance. */
final class Relief {
    private static final float BOLD_REACH = 200;
    private static final float FINE_REACH = 130;
    private static final float DEEPEST = 1.2f;
    private static final float SHADED = 0.6f;
    private static final int IRON = 0x33364E;

    private final Facade facade;
    private final Wall wall;
    private final Style style;
    private final Livery livery;
    private final Brush bold;
    private final Brush fine;
    private final Dice random;

    Relief(Facade facade, Livery livery, Scenery scenery, Dice random) {
        this.facade = facade;
        this.livery = livery;
        this.random = random;
        wall = facade.wall();
        style = facade.style();
        bold = wall.sinking(scenery.part(BOLD_REACH), DEEPEST).tint(style.trim());
        fine = wall.sinking(scenery.part(FINE_REACH), DEEPEST).tint(style.trim());
    }

    void build(Family family) {
        switch (family) {
            case WALK_UP -> {
                belt(Math.max(1, livery.plinthFloors()), 0.18f);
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
                piers(bold.tint(Pixels.mix(style.trim(), Style.CHALK, 0.3f)), 2, 0.8f, 0.48f, 1.7f);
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
                -0.3f,
                jut + 0.05f,
                0.16f,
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
                // The back of a pinnacle, which is all that is seen of it from the roof.
                wall.moulding(
                        brush,
                        Wall.End.cut(centre - width / 2),
                        Wall.End.cut(centre + width / 2),
                        top,
                        jut,
                        0,
                        0,
                        0,
                        0,
                        -overRoof / 2);
            }
        }
    }

    private void sunShades() {
        if (style.tiles().field().equals(HouseTiles.CHEQUERED)) {
            beltsApart(4, 0.3f);
            return;
        }
        if (style.tiles().field().equals(FacadeTiles.EGG_CRATE)) {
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
                    0.65f,
                    -0.08f,
                    -0.1f,
                    0.1f);
        }
    }

    private void balconies() {
        boolean railed = !style.tiles().field().equals(FacadeTiles.BALCONIED);
        int front = Style.pick(random, Style.CHALK, Style.CHALK, Style.CREAM);
        int painted = Style.pick(random, 0x2F9A94, 0xE0664A, 0xF0B848, 0x4A78C2);
        for (int bay = 0; bay < facade.bays(); bay += railed ? 4 : 2) {
            float left = facade.bay(bay) + 0.2f;
            float right = facade.bay(bay + 1) - 0.2f;
            for (int floor = 1; floor < facade.floors(); floor++) {
                float y = facade.floor(floor);
                fine.tile(Tile.PLAIN).tint(!railed && random.nextInt(4) == 0 ? painted : front);
                if (railed) {
                    platform(left, right, y + 0.1f, 0.7f);
                    rail(TrimTiles.RAILING, left, right, y + 0.1f, 0.7f);
                } else {
                    wall.moulding(fine, Wall.End.cut(left), Wall.End.cut(right), y, 0, 0, 0.85f, 0, 0.85f, 1, 0, 1);
                }
                belongings(left, right, y + 1, railed ? 0.7f : 0.85f);
            }
        }
    }

    /** What a tenant keeps on a rail: flowers, a towel hung out to dry, or nothing. */
    private void belongings(float left, float right, float y, float jut) {
        float s = MathUtils.lerp(left + 0.6f, right - 0.6f, random.nextFloat());
        int pick = random.nextInt(10);
        if (pick < 3) {
            Greenery.pot(fine, wall, s, y + 0.1f, jut, random);
            wall.sinking(fine, DEEPEST);
        } else if (pick == 3) {
            fine.tile(ShopTiles.STRIPES).tint(Finishes.cloth(random.nextInt(6))).trim(Style.CHALK);
            wall.panel(fine, s - 0.55f, y - 1.2f, s + 0.55f, y + 0.05f, jut + 0.06f, Wall.Uv.WHOLE);
        }
    }

    private void fireEscape(int bay) {
        float left = facade.bay(bay) + 0.55f;
        float right = facade.bay(bay + 2) - 0.55f;
        for (int floor = 1; floor < facade.floors(); floor++) {
            float y = facade.floor(floor) + 0.3f;
            fine.tile(Tile.PLAIN).tint(IRON);
            platform(left, right, y, 0.9f);
            rail(floor < facade.floors() - 1 ? TrimTiles.FIRE_ESCAPE : TrimTiles.RAILING, left, right, y, 0.92f);
            belongings(left, right, y + 0.95f, 0.92f);
        }
    }

    /** A floor with no thickness. The foot of its rail is its edge. */
    private void platform(float left, float right, float y, float jut) {
        int first = wall.vertex(wall.face(fine, 0, 0, 1), left, y, 0, 0, 0, SHADED);
        wall.vertex(fine, left, y, jut, 0, 0, SHADED);
        wall.vertex(fine, right, y, jut, 0, 0, SHADED);
        int last = wall.vertex(fine, right, y, 0, 0, 0, SHADED);
        fine.quad(first, first + 1, last - 1, last);
        fine.quad(last, last - 1, first + 1, first);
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
