paths:
  /identity/users/v2/me:
    get:
      operationId: getProfile
      summary: The signed-in user
      x-access: signedIn
      parameters:
        - name: addRoles
          in: query
          description: When false, the lists of roles and permissions are empty.
          schema: { type: boolean, default: true }
      responses:
        "200": { $ref: "#/components/responses/User" }
    put:
      operationId: updateProfile
      summary: Change the signed-in user's name or metadata
      x-access: signedIn
      x-account: shared
      x-impersonation: refused
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/components/schemas/Name" }
                metadata: { type: string, maxLength: 10000, description: "A JSON object, as text." }
      responses:
        "200": { $ref: "#/components/responses/User" }
  /identity/users/v2/me/image:
    put:
      operationId: setProfilePicture
      summary: Set the picture
      x-access: signedIn
      x-account: shared
      x-impersonation: refused
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PictureUpload" }
      responses:
        "200":
          description: The picture's URL.
          content:
            text/plain:
              schema: { type: string }
    delete:
      operationId: removeProfilePicture
      summary: Remove the picture
      x-access: signedIn
      x-account: shared
      x-impersonation: refused
      responses:
        "204": { description: Removed. }
  /identity/users/images/{picture}:
    parameters:
      - { name: picture, in: path, required: true, schema: { type: string, format: uuid } }
    get:
      operationId: getProfilePicture
      summary: A picture, at the unguessable URL that a profile gives
      x-access: public
      responses:
        "200":
          description: The picture.
          content:
            image/*:
              schema: { type: string, format: binary }
  /identity/users/email/preverify:
    post:
      operationId: startEmailVerification
      summary: Mail a code to the member's address, while it is not verified
      x-access: session
      x-account: credentials
      responses:
        "200": { $ref: "#/components/responses/CodeSent" }
  /identity/users/email/verify:
    post:
      operationId: verifyEmail
      summary: Verify the address with its code
      description: Only in the session that asked for the code. The member's credentials and sessions stay.
      x-access: session
      x-account: credentials
      requestBody: { $ref: "#/components/requestBodies/Code" }
      responses:
        "204": { description: Verified. }
  /identity/users/authorization:
    get:
      operationId: getAuthorization
      summary: What the caller may do in this workspace
      x-access: signedIn
      responses:
        "200":
          description: The roles and permissions.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Authorization" }
components:
  responses:
    User:
      description: The user, as a member of the current workspace.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/User" }
  schemas:
    Role:
      type: object
      required: [id, key, name, role_value, permissions]
      properties:
        id: { type: string, format: uuid }
        key: { type: string }
        name: { type: string }
        role_value: { type: integer, description: "ReadOnly 0, User 1, AgentBuilder 2, Admin 3." }
        permissions: { type: array, items: { type: string } }
    PictureUpload:
      type: object
      required: [image]
      properties:
        image:
          {
            type: string,
            examples: ["data:image/gif;base64,R0lGODlhAQABAAAAACw="],
            description: "A base64 data URL of a PNG, JPEG, WebP or GIF image of at most 500 kB.",
          }
    Authorization:
      type: object
      required: [roles, permissions, grantableRoles]
      properties:
        roles: { type: array, items: { $ref: "#/components/schemas/Role" } }
        permissions: { type: array, items: { type: string } }
        grantableRoles:
          {
            type: array,
            items: { $ref: "#/components/schemas/Role" },
            description: "Those that allow nothing more, for an invitation or a token.",
          }
    User:
      type: object
      required:
        [
          id,
          email,
          name,
          profilePictureUrl,
          emailVerified,
          verified,
          activatedForTenant,
          tenantId,
          roles,
          roleIds,
          permissions,
          isOperator,
          hasPassword,
          mfaEnrolled,
          phone,
          lang,
          metadata,
          customData,
          createdAt,
          lastLogin,
        ]
      properties:
        id: { type: string, format: uuid }
        email: { type: string }
        name: { type: string }
        profilePictureUrl: { type: [string, "null"] }
        profileImageUrl: { type: [string, "null"], description: The same as `profilePictureUrl`. }
        emailVerified: { type: boolean, description: The user has proved that the mailbox is theirs. }
        verified: { type: boolean, description: The account is active. }
        activatedForTenant: { type: boolean }
        tenantId: { type: string, format: uuid }
        roles: { type: array, items: { $ref: "#/components/schemas/Role" } }
        roleIds: { type: array, items: { type: string, format: uuid } }
        permissions: { type: array, items: { type: string } }
        isOperator: { type: boolean }
        hasPassword: { type: boolean }
        mfaEnrolled: { type: boolean }
        phone: { type: [string, "null"], description: The number that sign-in codes go to. }
        formats: { $ref: "#/components/schemas/WorkspaceFormats" }
        lang:
          description: Null until the user has a language of their own.
          oneOf: [{ $ref: "#/components/schemas/Language" }, { type: "null" }]
        metadata: { type: string, description: "A JSON object, as text." }
        customData:
          type: object
          additionalProperties: true
          description: "What `metadata` holds besides `phoneNumber`, `jobTitle` and `address`, parsed. Change it there."
        createdAt: { type: string, format: date-time }
        lastLogin: { type: [string, "null"], format: date-time }
        managesSubAccounts: { type: boolean, description: The workspace is a reseller. }
        sso:
          description: The session comes from the workspace's identity provider. See `x-account`.
          type: object
          required: [configurationId, isSharedAccount]
          properties:
            configurationId: { type: string, format: uuid }
            isSharedAccount: { type: boolean, description: "The user is in another workspace too, or is the operator." }
        impersonation: { $ref: "#/components/schemas/Impersonation" }
