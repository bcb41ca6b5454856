package shadeverse.view.scenery;

/** What a camera may see. */
public interface Sight {
    /** False only if none of a box can be seen. */
    boolean shows(float minX, float minY, float minZ, float maxX, float maxY, float maxZ);
}
