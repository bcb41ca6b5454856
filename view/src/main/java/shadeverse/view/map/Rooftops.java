package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.CrownPiece;
import shadeverse.sim.harbor.Docks;
import shadeverse.sim.harbor.Landmarks;
import shadeverse.sim.harbor.Tower;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Solid;

/** The map's buildings: long evening shadows, and then each one from north to south and from the ground up. */
final class Rooftops {
    /** How far a shadow reaches east and south for each metre of height. */
    private static final float SHADOW_EAST = 0.26f;

    private static final float SHADOW_SOUTH = 0.08f;
    private static final float TALLEST = 150;
    private static final int[] CONTAINERS = {Inks.RUST, Inks.GOLD, 0xFF4F86A8, 0xFF9DB79A};

    private final Figure shadows = new Figure(Inks.SHADOW, 0, 0);
    private final List<Stack> stacks = new ArrayList<>();

    /** Pieces that stand on one another, lowest first. */
    private record Stack(List<CrownPiece> pieces, int colour, int trim) {
        Solid base() {
            return pieces.get(0).box();
        }
    }

    Rooftops(Realm realm) {
        for (Building building : realm.city().buildings()) {
            add(building, colour(building), 0x50171A33);
        }
        for (Tower tower : realm.harbor().towers()) {
            add(tower.body(), Inks.mix(0xFF5B54A8, colour(tower.body()), 0.2f), 0xFF000000 | tower.neon());
        }
        for (Solid container : realm.harbor().docks().containers()) {
            add(List.of(container), CONTAINERS[stacks.size() % CONTAINERS.length]);
        }
        for (Docks.Crane crane : realm.harbor().docks().cranes()) {
            add(List.of(crane.boom(), crane.house()), Inks.GOLD);
        }
        add(Landmarks.PAGODA, Inks.RUST);
        add(List.of(FarmIsland.BARN), Inks.RUST);
        for (Solid solid : List.of(FarmIsland.SILO, FarmIsland.HOUSE, FarmIsland.MILL)) {
            add(List.of(solid), Inks.PAPER);
        }
        stacks.sort(
                (one, other) -> Float.compare(one.base().minZ(), other.base().minZ()));
    }

    List<Figure> figures() {
        List<Figure> figures = new ArrayList<>(List.of(shadows));
        for (Stack stack : stacks) {
            for (CrownPiece piece : stack.pieces()) {
                draw(piece, stack, figures);
            }
        }
        return figures;
    }

    private void draw(CrownPiece piece, Stack stack, List<Figure> into) {
        Solid box = piece.box();
        float foot = Atlas.leaned(box.minY(), box.maxZ());
        float north = Atlas.leaned(box.maxY(), box.minZ());
        float south = Atlas.leaned(box.maxY(), box.maxZ());
        int roof = Inks.mix(stack.colour(), Inks.PAPER, 0.5f * MathUtils.clamp(box.maxY() / TALLEST, 0, 1));
        int wall = Inks.mix(stack.colour(), Inks.SHADE, 0.62f);
        if (piece.shape() == CrownPiece.Shape.TAPER) {
            float back = Atlas.leaned(box.minY(), box.minZ());
            float peak = Atlas.leaned(box.maxY(), box.centreZ());
            into.add(inked(roof).box(box.minX(), back, box.maxX(), foot));
            into.add(inked(wall)
                    .to(box.maxX(), back)
                    .to(box.maxX(), foot)
                    .to(box.minX(), foot)
                    .to(box.centreX(), peak)
                    .close());
            return;
        }
        into.add(inked(wall).box(box.minX(), south, box.maxX(), foot));
        into.add(inked(roof).box(box.minX(), north, box.maxX(), south));
        if (Math.min(box.width(), box.depth()) > 10) {
            Figure trim = new Figure(0, stack.trim(), 0.5f);
            into.add(trim.box(box.minX() + 2, north + 2, box.maxX() - 2, south - 2));
            for (float x = box.minX() + 3; x < box.maxX() - 1.5f && foot - south > 2.5f; x += 3) {
                trim.from(x, south + 1).to(x, foot - 1);
            }
        }
        float east = SHADOW_EAST * box.maxY();
        float down = SHADOW_SOUTH * box.maxY();
        shadows.to(box.minX(), box.minZ())
                .to(box.maxX(), box.minZ())
                .to(box.maxX() + east, box.minZ() + down)
                .to(box.maxX() + east, box.maxZ() + down)
                .to(box.minX() + east, box.maxZ() + down)
                .to(box.minX(), box.maxZ())
                .close();
    }

    private void add(Building building, int colour, int trim) {
        List<CrownPiece> pieces = blocks(building.masses());
        for (CrownPiece piece : building.crownPieces()) {
            if (piece.shape() != CrownPiece.Shape.MAST) {
                pieces.add(piece);
            }
        }
        stacks.add(new Stack(pieces, colour, trim));
    }

    private void add(List<Solid> solids, int colour) {
        stacks.add(new Stack(blocks(solids), colour, 0));
    }

    private static List<CrownPiece> blocks(List<Solid> solids) {
        List<CrownPiece> pieces = new ArrayList<>();
        for (Solid solid : solids) {
            pieces.add(new CrownPiece(CrownPiece.Shape.BLOCK, solid));
        }
        return pieces;
    }

    private static Figure inked(int fill) {
        return new Figure(fill, Inks.INK, 0.8f);
    }

    private static int colour(Building building) {
        return switch (building.family()) {
            case WALK_UP -> building.seed() % 2 == 0 ? 0xFFD9805A : 0xFFC4644C;
            case DECO -> 0xFFF6CF96;
            case GLASS -> 0xFF6FA5C8;
            case RIBBON -> 0xFFA9BFA0;
            case FLATS -> 0xFFE9A69C;
            case WAREHOUSE -> 0xFFB9785C;
        };
    }
}
