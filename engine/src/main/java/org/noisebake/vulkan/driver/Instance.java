package org.noisebake.vulkan.driver;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.VK11.*;
import static org.noisebake.vulkan.driver.Results.check;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.EXTLayerSettings;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerSettingEXT;
import org.lwjgl.vulkan.VkLayerSettingsCreateInfoEXT;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.noisebake.error.DeviceException;

/** The Vulkan instance, and the adapters that it found. */
final class Instance implements AutoCloseable {
  private final VkInstance handle;
  private final List<Adapter> adapters = new ArrayList<>();

  /** An instance that has the device which {@code selector} names, if any instance would. */
  static Instance open(@Nullable String selector) {
    DriverThreads.choose();
    WideLanes.guess();
    Instance instance = loadDrivers(selector);
    while (WideLanes.correctFor(Devices.find(instance.devices(), selector))) {
      instance.close();
      BundledDriver.unloadLavapipe();
      instance = loadDrivers(selector);
    }
    return instance;
  }

  /** An instance of the machine's drivers or, if those will not do, of the bundled one. */
  private static Instance loadDrivers(@Nullable String selector) {
    if (!BundledDriver.isPresent()) {
      // On macOS LWJGL loads the MoltenVK that comes with it, in place of a loader.
      return new Instance(
          loadLibrary() instanceof SharedLibrary library && library.getName().contains("MoltenVK"));
    }
    try {
      BundledDriver.useMachinesDrivers();
      Instance machines = new Instance(false);
      if (!Devices.needLavapipe(machines.devices(), selector)) {
        return machines;
      }
      machines.close();
    } catch (DeviceException ignored) {
      // A loader that finds no driver refuses to make an instance.
    }
    BundledDriver.useLavapipe();
    return new Instance(true);
  }

  private Instance(boolean bundled) {
    try (MemoryStack stack = stackPush()) {
      VkInstanceCreateInfo info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .pApplicationInfo(
                  VkApplicationInfo.calloc(stack)
                      .sType$Default()
                      .apiVersion(VK12.VK_API_VERSION_1_2));
      List<String> extensions = Extensions.forInstance(ExtensionNames.candidates(null));
      info.ppEnabledExtensionNames(ExtensionNames.encode(extensions, stack));
      if (extensions.contains(Extensions.PORTABILITY_ENUMERATION)) {
        info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
      }
      if (extensions.contains(Extensions.LAYER_SETTINGS)) {
        info.pNext(withoutFastMath(stack));
      }
      PointerBuffer created = stack.mallocPointer(1);
      check(vkCreateInstance(info, null, created), "start Vulkan");
      handle = new VkInstance(created.get(0), info);
      IntBuffer count = stack.callocInt(1);
      // The loader reports a failure, not an empty list, when no driver has a device.
      if (vkEnumeratePhysicalDevices(handle, count, null) == VK_SUCCESS && count.get(0) > 0) {
        PointerBuffer found = stack.mallocPointer(count.get(0));
        check(vkEnumeratePhysicalDevices(handle, count, found), "list the devices");
        for (int i = 0; i < count.get(0); i++) {
          Adapter.inspect(new VkPhysicalDevice(found.get(i), handle), adapters.size(), bundled)
              .ifPresent(adapters::add);
        }
      }
    }
  }

  private static FunctionProvider loadLibrary() {
    try {
      return VK.getFunctionProvider();
    } catch (LinkageError e) {
      throw new DeviceException("the Vulkan loader could not be loaded. " + Devices.INSTALL, e);
    }
  }

  /** MoltenVK's fast maths would reorder arithmetic. Others ignore a setting under its name. */
  private static VkLayerSettingsCreateInfoEXT withoutFastMath(MemoryStack stack) {
    VkLayerSettingEXT.Buffer settings = VkLayerSettingEXT.calloc(1, stack);
    settings
        .pLayerName(stack.UTF8("MoltenVK"))
        .pSettingName(stack.UTF8("MVK_CONFIG_FAST_MATH_ENABLED"))
        .type(EXTLayerSettings.VK_LAYER_SETTING_TYPE_INT32_EXT)
        .pValues(stack.calloc(Integer.BYTES));
    VkLayerSettingEXT.nvalueCount(settings.address(), 1);
    return VkLayerSettingsCreateInfoEXT.calloc(stack).sType$Default().pSettings(settings);
  }

  List<DeviceInfo> devices() {
    List<DeviceInfo> devices = new ArrayList<>();
    for (Adapter adapter : adapters) {
      devices.add(adapter.info());
    }
    return devices;
  }

  Adapter adapter(DeviceInfo device) {
    return adapters.get(device.index());
  }

  @Override
  public void close() {
    vkDestroyInstance(handle, null);
  }
}
