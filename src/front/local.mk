libtzaar_a_SOURCES += \
	src/front/browser.c \
	src/front/browser.h \
	src/front/channel.c \
	src/front/channel.h \
	src/front/console.c \
	src/front/console.h \
	src/front/daedalus.c \
	src/front/daedalus.h \
	src/front/daedalus_message.c \
	src/front/daedalus_message.h \
	src/front/gogui.c \
	src/front/gogui.h \
	src/front/gogui_advice.c \
	src/front/gogui_advice.h \
	src/front/gogui_clicks.c \
	src/front/gogui_clicks.h \
	src/front/gogui_grid.c \
	src/front/gogui_grid.h \
	src/front/gogui_picture.c \
	src/front/gogui_picture.h \
	src/front/gogui_play.c \
	src/front/gogui_play.h \
	src/front/listener.c \
	src/front/listener.h \
	src/front/server.c \
	src/front/server.h
