package org.noisebake.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import org.lwjgl.vulkan.VK10;

/** A KTX2 file as the Khronos Group's own library reads it. */
public record Libktx(DecodedImage samples, String format, boolean srgb, boolean premultiplied) {
  private static final int TRANSFER_SRGB = 2;

  public static Libktx read(Path file) throws ReflectiveOperationException {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      int flags = KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT;
      assertThat(KTX.ktxTexture2_CreateFromNamedFile(file.toString(), flags, out)).isZero();
      ktxTexture2 texture = ktxTexture2.create(out.get(0));
      try {
        String format = name(texture.vkFormat());
        Shape shape = shape(texture, format);
        ByteBuffer bytes = ByteBuffer.allocate((int) shape.bytes());
        for (int level = 0; level < shape.levels(); level++) {
          int pictures = shape.faces() * shape.level(level).slices();
          for (int i = 0; i < shape.frames() * pictures; i++) {
            assertThat(
                    KTX.ktxTexture2_GetImageOffset(texture, level, i / pictures, i % pictures, out))
                .isZero();
            int size = (int) KTX.ktxTexture2_GetImageSize(texture, level);
            bytes.put(texture.pData().slice((int) out.get(0), size));
          }
        }
        return new Libktx(
            new DecodedImage(shape, bytes.flip()),
            format,
            KTX.ktxTexture2_GetTransferFunction_e(texture) == TRANSFER_SRGB,
            KTX.ktxTexture2_GetPremultipliedAlpha(texture));
      } finally {
        KTX.ktxTexture2_Destroy(texture);
      }
    }
  }

  /** The data format descriptor that the library gives a format. */
  public static byte[] descriptor(int vkFormat) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ktxTextureCreateInfo info = ktxTextureCreateInfo.calloc(stack).vkFormat(vkFormat);
      info.baseWidth(1).baseHeight(1).baseDepth(1).numDimensions(2);
      info.numLevels(1).numLayers(1).numFaces(1);
      PointerBuffer out = stack.mallocPointer(1);
      assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_NO_STORAGE, out)).isZero();
      long address = MemoryUtil.memGetAddress(out.get(0) + ktxTexture2.PDFD);
      byte[] descriptor = new byte[MemoryUtil.memGetInt(address)];
      MemoryUtil.memByteBuffer(address, descriptor.length).get(descriptor);
      KTX.ktxTexture2_Destroy(ktxTexture2.create(out.get(0)));
      return descriptor;
    }
  }

  /** The name that Vulkan's headers give a format, such as R16G16_SFLOAT. */
  private static String name(int vkFormat) throws ReflectiveOperationException {
    for (var field : VK10.class.getFields()) {
      if (field.getName().matches("VK_FORMAT_(R|BC)\\d.*") && field.getInt(null) == vkFormat) {
        return field.getName().substring("VK_FORMAT_".length());
      }
    }
    throw new AssertionError("VkFormat " + vkFormat);
  }

  private static Shape shape(ktxTexture2 texture, String format) {
    String[] parts = format.split("_", -1);
    boolean blocks = format.startsWith("BC");
    Compression compression = blocks ? Compression.valueOf(parts[0]) : Compression.NONE;
    Depth depth =
        switch ((blocks ? "8" : parts[0].replaceAll("R(\\d+).*", "$1")) + parts[1]) {
          case "8UNORM", "8SRGB" -> Depth.U8;
          case "16UNORM" -> Depth.U16;
          case "16SFLOAT" -> Depth.HALF;
          case "32SFLOAT" -> Depth.FLOAT;
          default -> throw new AssertionError(format);
        };
    return new Shape(
        texture.baseWidth(),
        texture.baseHeight(),
        texture.baseDepth(),
        texture.numFaces(),
        texture.numLayers(),
        texture.numLevels(),
        blocks ? compression.channels : parts[0].replaceAll("\\d", "").length(),
        depth,
        compression);
  }
}
