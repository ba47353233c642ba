//! `AConfiguration`: the screen's density and the keyboard, from the variables `DENSITY` and `KEYBOARD`.
//! All else is left unspecified, which is 0.

use std::{ffi::c_void, ptr::NonNull};

#[unsafe(no_mangle)]
extern "C" fn AConfiguration_new() -> NonNull<c_void> {
    NonNull::dangling()
}

#[unsafe(no_mangle)]
extern "C" fn AConfiguration_getDensity(_: usize) -> i32 {
    std::env::var("DENSITY").unwrap().parse().unwrap()
}

#[unsafe(no_mangle)]
extern "C" fn AConfiguration_getKeyboard(_: usize) -> i32 {
    std::env::var("KEYBOARD").map_or(0, |kind| kind.parse().unwrap())
}

macro_rules! unspecified {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> i32 {
            0
        }
    )*};
}

unspecified! {
    AConfiguration_copy AConfiguration_delete AConfiguration_fromAssetManager AConfiguration_getCountry
    AConfiguration_getKeysHidden AConfiguration_getLanguage AConfiguration_getMcc
    AConfiguration_getMnc AConfiguration_getNavHidden AConfiguration_getNavigation AConfiguration_getOrientation
    AConfiguration_getScreenLong AConfiguration_getScreenSize AConfiguration_getSdkVersion
    AConfiguration_getTouchscreen AConfiguration_getUiModeNight AConfiguration_getUiModeType
}
