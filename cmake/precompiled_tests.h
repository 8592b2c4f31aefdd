#pragma once

#include "cmake/precompiled.h"

#include <QProcess>
#include <QTest>

#include <random>
