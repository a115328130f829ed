/* What the app does whichever screen is on top. */
#pragma once

#include "app/app.h"

extern const UiHost APP_HOST;
